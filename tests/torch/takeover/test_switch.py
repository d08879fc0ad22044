"""`enable` changes nothing but the time, and `disable` undoes it."""

import gc
import warnings
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

import numba_convk as ck

torch = pytest.importorskip("torch")

from torch.nn import functional

import numba_convk.torch as ckt
from numba_convk.dispatch import planner
from numba_convk.runtime.native import emulated_driver
from numba_convk.torch import launching
from numba_convk.torch.takeover import router, switch
from tests.support.pytorch import DEVICE, assert_close, random, with_gradients
from tests.support.takeover import all_ours, native_calls, rig_trials, sides

WIN = (1, 1, 2, 2)
LOSS = (2, 2, 1, 1)


def layer(dtype=torch.float64, channels_last=False):
    return (
        random(2, 4, 5, 4, dtype=dtype, channels_last=channels_last),
        random(4, 4, 3, 2, dtype=dtype),
        random(4, dtype=dtype),
    )


def training_step(operands, convolve=functional.conv2d, **options):
    return with_gradients(convolve(*operands, **options), operands)


def assert_all_close(results, expected, precision="float64"):
    for ours, theirs in zip(results, expected, strict=True):
        assert (ours.stride(), ours.dtype) == (theirs.stride(), theirs.dtype)
        assert_close(ours, theirs.double(), precision)


@pytest.mark.parametrize("channels_last", [False, True])
@pytest.mark.parametrize(
    ("convolve", "options"),
    [(functional.conv2d, {"padding": (1, 0)}), (functional.conv_transpose2d, {"stride": 2, "output_padding": (1, 0)})],
)
@pytest.mark.slow
def test_results_have_pytorch_s_values_and_strides(kernel_kind, convolve, options, channels_last):
    operands = layer(channels_last=channels_last)
    expected = training_step(operands, convolve, **options)
    ckt.enable(always=True)
    for _ in range(2):
        assert_all_close(training_step(operands, convolve, **options), expected)
    assert [(row.calls, row.ran) for row in ckt.report()] == [(2, "convk")] * 4
    assert native_calls() == (2 if kernel_kind == "native" else 0)


def test_a_native_call_follows_new_addresses_through_tensor_maps_and_workspace():
    x, weight = random(1, 16, 4, 4, dtype=torch.float16).detach(), random(16, 16, 3, 3, dtype=torch.float16).detach()
    inputs = [x * scale for scale in (1, 2, -3)]
    expected = [functional.conv2d(one.double(), weight.double()) for one in inputs]
    ckt.enable(always=True)
    for one, exact in zip(inputs, expected, strict=True):
        assert_close(functional.conv2d(one, weight.clone()), exact, "float16")
    assert all_ours()


@pytest.mark.parametrize("wanted", [(0,), (1,), (2,), (0, 2)])
def test_only_the_wanted_gradients_are_computed(kernel_kind, wanted):
    operands = [tensor.requires_grad_(at in wanted) for at, tensor in enumerate(layer())]
    trained = [operands[at] for at in wanted]
    expected = with_gradients(functional.conv2d(*operands), trained)
    ckt.enable(always=True)
    for _ in range(2):
        assert_all_close(with_gradients(functional.conv2d(*operands), trained), expected)
    assert len(ckt.report()) == 1 + len(wanted)


@pytest.mark.usefixtures("empty_choices")
def test_each_direction_goes_to_its_own_winner(kernel_kind, monkeypatch):
    operands = layer()
    expected = training_step(operands)
    rig_trials(monkeypatch, LOSS, WIN, LOSS, WIN)
    ckt.enable(wait=True)
    for _ in range(3):
        assert_all_close(training_step(operands), expected)
    rows = [(row.ran, row.convk_us, row.torch_us, row.calls) for row in ckt.report()]
    assert rows == [("torch", 2, 1, 3), ("convk", 1, 2, 3)] * 2
    assert native_calls() == (4 if kernel_kind == "native" else 0)


@pytest.mark.usefixtures("empty_choices")
@pytest.mark.parametrize(("times", "side"), [((5, 30, 10, 20), "torch"), ((12, 9, 10, 20), "convk")])
def test_the_slower_of_host_and_gpu_counts(monkeypatch, times, side):
    rig_trials(monkeypatch, times)
    ckt.enable(wait=True)
    functional.conv2d(*layer())
    assert sides() == {("forward", side)}


def test_a_choice_is_remembered_unless_its_file_is_damaged(empty_choices, monkeypatch):
    def side_after(outcome):
        with monkeypatch.context() as patch, ckt.enable(wait=True):
            rig_trials(patch, outcome)
            functional.conv2d(*layer())
        return ckt.report()[0].ran

    assert [side_after(WIN), side_after(LOSS)] == ["convk", "convk"]
    (file,) = empty_choices.iterdir()
    file.write_text("[1, ")
    assert side_after(LOSS) == "torch"
    monkeypatch.setattr("numba_convk.torch.takeover.choice._pytorch_versions", lambda: "another PyTorch")
    assert side_after(WIN) == "convk"


@pytest.mark.parametrize(
    "call",
    [
        lambda x, weight, bias: functional.conv2d(x, weight[:, :3], bias),
        lambda x, weight, bias: functional.conv2d(x, weight.float(), bias),
        lambda x, weight, bias: functional.conv2d(x, weight, bias[:2]),
        lambda x, weight, bias: functional.conv2d(x, weight, stride=0),
        lambda x, weight, bias: functional.conv2d(x, weight, padding=[1] * 100_000),
        lambda x, weight, bias: functional.conv_transpose2d(x, weight, output_padding=1),
        lambda x, weight, bias: functional.interpolate(x, size=(0, 2)),
    ],
)
@pytest.mark.slow
def test_errors_are_pytorch_s_and_keep_no_tensor(kernel_kind, call):
    with pytest.raises(RuntimeError) as theirs:
        call(*layer())
    ckt.enable(always=True)
    operands = layer()
    references = [weakref.ref(tensor) for tensor in operands]
    with pytest.raises(theirs.type) as ours:
        call(*operands)
    assert (ours.type, str(ours.value)) == (theirs.type, str(theirs.value))
    del operands, ours
    gc.collect()
    assert [reference() for reference in references] == [None] * 3


def test_served_calls_keep_no_tensor(kernel_kind):
    ckt.enable(always=True)
    for _ in range(2):
        operands = layer()
        with torch.autograd.set_multithreading_enabled(False):  # The GPU's thread lets go of the gradients late.
            references = [weakref.ref(tensor) for tensor in (*operands, *training_step(operands))]
        del operands
        assert [reference() is None for reference in references] == [True] * 7


def test_what_we_cannot_run_goes_to_pytorch_in_silence(kernel_kind):
    x, weight, _ = layer()
    pixels = (40 * x.detach().abs()).byte()
    calls = [lambda: functional.conv2d(x[:0], weight)]
    if DEVICE == "cpu":
        calls.append(lambda: functional.conv2d(pixels.long(), pixels.long()))
        calls.append(lambda: functional.interpolate(pixels, 7, mode="bilinear"))
    expected = [call() for call in calls]
    ckt.enable(always=True)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for _ in range(3):
            assert all(map(torch.equal, (call() for call in calls), expected))
    reasons = ["a tensor is empty", *["PyTorch rounds integers in its own way"] * 2]
    assert [(row.ran, row.calls, row.reason) for row in ckt.report()] == [
        ("torch", 3, r) for r in reasons[: len(calls)]
    ]


def test_nearest_upsampling_takes_pixels():
    pixels = (40 * random(1, 3, 5, 4).detach().abs()).byte()
    expected = functional.interpolate(pixels, (7, 3))
    ckt.enable(always=True)
    assert torch.equal(functional.interpolate(pixels, (7, 3)), expected)
    assert all_ours()


def test_kernels_that_fail_to_compile_cost_one_warning(kernel_kind, monkeypatch):
    operands = layer()
    expected = training_step(operands)
    monkeypatch.setattr(planner, "serve", lambda request: planner.Refusal("the compiler is gone", is_failure=True))
    ckt.enable(always=True)
    with pytest.warns(UserWarning, match="the compiler is gone") as caught:
        results = [training_step(operands) for _ in range(2)]
    assert len(caught) == 1
    assert_all_close(results[-1], expected)
    assert {(row.ran, row.reason) for row in ckt.report()} == {("torch", "the compiler is gone")}


def test_a_gpu_that_we_cannot_open_is_left_to_pytorch(kernel_kind, monkeypatch):
    def refuse(ordinal):
        raise ck.NoDeviceError("the driver is too old")

    for module in ("choice", "native_table"):
        monkeypatch.setattr(f"numba_convk.torch.takeover.{module}.get_device", refuse)
    operands = layer()
    expected = functional.conv2d(*operands)
    ckt.enable(always=True)
    with pytest.warns(UserWarning, match="the driver is too old"):
        assert all(torch.equal(functional.conv2d(*operands), expected) for _ in range(3))
    assert native_calls() == (2 if kernel_kind == "native" else 0)


def test_a_call_that_gets_no_workspace_goes_to_pytorch(monkeypatch):
    def empty(shape, strides, dtype):
        if dtype is torch.uint8:
            raise torch.OutOfMemoryError("out of memory\nand much advice")
        return torch.empty_strided(shape, strides, dtype=dtype, device=DEVICE)

    x = random(1, 2, 9, 9)
    expected = functional.interpolate(x, 4, mode="bicubic", antialias=True)
    monkeypatch.setattr(launching, "allocate", empty)
    ckt.enable(always=True)
    with pytest.warns(UserWarning, match="out of memory"):
        assert torch.equal(functional.interpolate(x, 4, mode="bicubic", antialias=True), expected)
    assert [(row.ran, row.reason) for row in ckt.report()] == [("torch", "out of memory")]


@pytest.mark.emulated
def test_a_failed_native_launch_is_repeated_from_python(monkeypatch):
    operands = layer()
    expected = functional.conv2d(*operands)
    ckt.enable(always=True)
    functional.conv2d(*operands)
    monkeypatch.setattr(emulated_driver, "CONTEXT_ID", 2)
    assert_close(functional.conv2d(*operands), expected)
    assert (native_calls(), ckt.report()[0].calls) == (0, 2)


@pytest.mark.parametrize(
    ("tf32", "options", "stated"),
    [(True, {}, ("tf32", None)), (False, {}, ("float32", "exact")), (False, {"float32": "split"}, ("float32", None))],
)
def test_float32_follows_the_flag_and_the_option(set_tf32, tf32, options, stated):
    operands = layer(torch.float32)
    ckt.enable(always=True, **options)
    for flag in (not tf32, not tf32, tf32):
        set_tf32(flag)
        result = functional.conv2d(*operands)
    other, row = ckt.report()
    assert (other.calls, row.calls) == (2, 1)
    assert (row.problem.precision, row.problem.to_mapping().get("float32")) == stated
    assert_close(result, functional.conv2d(*(tensor.double().cpu() for tensor in operands)).to(DEVICE), stated[0])


@pytest.mark.parametrize("flag", ["cudnn", "algorithms"])
def test_deterministic_flags_give_our_bits_from_the_first_call(monkeypatch, flag):
    ckt.enable()
    monkeypatch.setattr(torch.backends.cudnn, "deterministic", flag == "cudnn")
    torch.use_deterministic_algorithms(flag == "algorithms")
    try:
        first = training_step(layer())
        assert all_ours()
        assert all(map(torch.equal, training_step(layer()), first))
    finally:
        torch.use_deterministic_algorithms(False)


def test_blocks_nest_and_restore(kernel_kind):
    def calls_after_one_more():
        functional.conv2d(*layer())
        return [(row.calls, row.ran) for row in ckt.report()]

    with ckt.enable(always=True):
        assert calls_after_one_more() == [(1, "convk")]
        with ckt.enable():
            assert calls_after_one_more() == [(1, "torch")]
        assert calls_after_one_more() == [(2, "convk")]
        assert calls_after_one_more() == [(3, "convk")]
    assert calls_after_one_more() == [(3, "convk")]
    ckt.disable()
    assert "numba_convk" not in torch._C._dispatch_dump("aten::convolution")


def test_other_threads_are_served_too(kernel_kind):
    operands = layer()
    expected = functional.conv2d(*operands)
    ckt.enable(always=True)
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda _: functional.conv2d(*operands), range(6)))
    assert_all_close(results, [expected] * 6)
    assert [(row.calls, row.ran) for row in ckt.report()] == [(6, "convk")]


def test_old_sites_make_room_unless_they_are_still_called(kernel_kind, monkeypatch):
    monkeypatch.setattr(router, "MAX_SITES", 3)
    weight = random(1, 1, 1)
    ckt.enable(always=True)
    for length in range(2, 9):
        functional.conv1d(random(1, 1, 1), weight)
        functional.conv1d(random(1, 1, length), weight)
    assert len(switch.active_router().sites) == 3
    assert max(row.calls for row in ckt.report()) == 7


def test_record_sees_calls_that_are_already_native(tmp_path):
    ckt.enable(always=True)
    training_step(layer())
    with ck.record(tmp_path / "problems.yaml"):
        training_step(layer())
    problems = yaml.safe_load((tmp_path / "problems.yaml").read_text())["problems"].values()
    assert {fields["op"] for fields in problems} == {row.problem.to_mapping()["op"] for row in ckt.report()}


def test_the_report_is_a_table():
    ckt.enable(always=True)
    assert list(ckt.report()) == []
    functional.conv2d(*layer())
    heading, row, summary = str(ckt.report()).splitlines()
    assert row.index("forward") == heading.index("direction")
    assert summary == "numba_convk runs 1 of 1 problems, which had 1 of 1 calls."
    assert "input=[2,4,5,4]" in row
    assert "input=[2,4,5,4]" in ckt.report()._repr_html_()


@pytest.mark.parametrize("options", [{"wait": "yes"}, {"always": None}, {"float32": "tf32"}])
def test_a_bad_option_is_named(options):
    with pytest.raises(ck.ArgumentError, match=next(iter(options))):
        ckt.enable(**options)


def test_the_jupyter_extension_enables():
    shell = pytest.importorskip("IPython.core.interactiveshell").InteractiveShell()
    shell.run_line_magic("load_ext", "numba_convk.torch")
    functional.conv2d(*layer())
    shell.run_line_magic("unload_ext", "numba_convk.torch")
    functional.conv2d(*layer())
    assert [row.calls for row in ckt.report()] == [1]
    assert shell.display_formatter.format(ckt.report())[0].keys() == {"text/plain", "text/html"}
