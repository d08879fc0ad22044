"""Problem files are read as people write them, or refused with the cause."""

import json
from importlib import resources

import pytest

import numba_convk as ck
from numba_convk.dispatch import lookup
from numba_convk.runtime.gpu_models import H100
from numba_convk.tune.problems.problem_files import read_cases, spelling_mistake

CLEAN = """\
defaults: {op: conv, dtype: [float16, tf32], padding: same}
problems:
  layer: {input: [1, 8, 8, 4], weight: [4, 3, 3, 4]}
  frames:
    op: [interpolate, interpolate_backward]
    mode: [nearest, bicubic]
    dtype: float32
    input: [1, 8, 8, 3]
    size: [4, 4]
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "p.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_cases(tmp_path / "p.yaml")

    return read


def test_lists_give_one_case_each(read):
    assert [case.name for case in read(CLEAN)] == [
        "layer/conv/float16",
        "layer/conv/tf32",
        *[
            f"frames/{op}/{mode}/float32"
            for op in ("interpolate", "interpolate_backward")
            for mode in ("nearest", "bicubic")
        ],
    ]
    assert read(CLEAN)[1].fields == {
        "input": [1, 8, 8, 4],
        "weight": [4, 3, 3, 4],
        "padding": "same",
        "allow_tf32": True,
    }


@pytest.mark.parametrize(
    "variant",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("dtype", "DType").replace("tf32", "TF32").replace("same", "SAME").replace("problems", "Problems"),
        "# A title\n---\n" + CLEAN + "\n\n",
    ],
    ids=["bom", "utf-16", "crlf", "letter-case", "comments"],
)
def test_variant_reads_as_the_clean_file(read, variant):
    assert read(variant) == read(CLEAN)


def test_none_and_exponents(read):
    cases = read("problems:\n  a: {input: [1, 4, 1], scale_factor: 5e-1, size: None}")
    assert cases[0].fields == {"input": [1, 4, 1], "scale_factor": 0.5, "size": None, "mode": "bilinear"}


def test_names_stay_as_typed_and_merges_work(read):
    cases = read("problems:\n  1.10: &a {input: [1, 4, 1], size: 2}\n  no: {<<: *a, size: 3}\n")
    assert [(case.name.split("/")[0], case.fields["size"]) for case in cases] == [("1.10", 2), ("no", 3)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("- a", "must be a mapping"),
        ("problems:\n\ta: 1", "line 2 has a tab"),
        (CLEAN.replace("op: [", "op:\N{NO-BREAK SPACE}["), "line 5 has a no-break space"),
        (f"```yaml\n{CLEAN}```", "line 1 has a code fence"),
        (CLEAN.replace("problems", "problem"), "did you mean 'problems'"),
        (CLEAN.replace("weight", "wieght"), "problem 'layer'.*did you mean 'weight'"),
        (CLEAN.replace("padding", "paddign"), "`defaults`.*did you mean 'padding'"),
        (CLEAN.replace("frames", "layer"), "'layer' is given twice"),
        (CLEAN.replace("float16", "half"), "dtype='half'"),
        (CLEAN.replace("op: conv", "op: convo"), "did you mean 'conv'"),
        (CLEAN.replace("[1, 8, 8, 3]", "1x8x8x3"), "input is '1x8x8x3'"),
        (CLEAN.replace("[1, 8, 8, 3]", "[1, 8, -8, 3]"), r"input=\[1, 8, -8, 3\]"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "limit of 1,000,000 values",
        ),
        ("problems: &all {a: *all}", "line 1: an alias refers to what holds it"),
        (CLEAN + "#" * 2**20, "limit of 1,048,576 bytes"),
        (CLEAN.replace("nearest", ", ".join(f"m{i}" for i in range(6000))), "limit of 10,000 cases"),
    ],
    ids=lambda value: value[:25],
)
def test_refusal_names_the_cause(read, content, message):
    with pytest.raises(ck.TuningFileError, match=message):
        read(content)


def test_benchmark_file_has_a_case_per_layer_direction_and_precision():
    cases = read_cases(resources.files("numba_convk.configs") / "dense.yaml")
    assert len(cases) == 126


@pytest.mark.parametrize(
    "problem",
    [
        "op: conv_transpose, input: [2, 5, 6, 8], weight: [8, 3, 3, 2], stride: 2, padding: 1, output_padding: [1, 0]",
        "op: conv_transpose, input: [2, 8, 5], weight: [8, 2, 2], stride: 4, padding: same, groups: 2, bias: true,"
        " layout: channels_first",
        "op: conv_backward_data, input: [2, 9, 8], weight: [4, 3, 8], padding: [[-1, 2]], padding_mode: circular",
        "op: conv_backward_weight, input: [2, 9, 8], weight: [4, 3, 8], stride: 2, bias: true, dtype: tf32",
        "op: conv_backward_bias, input: [2, 9, 8], weight: [4, 3, 8], stride: 2",
    ],
)
def test_problem_as_the_tuner_writes_it_reads_back_the_same(tmp_path, problem):
    def problem_of(text):
        (tmp_path / "p.yaml").write_text(f"problems: {{one: {text}}}")
        (case,) = read_cases(tmp_path / "p.yaml")
        return case.blueprint(H100).call.problem

    first = problem_of(f"{{{problem}}}")
    assert problem_of(json.dumps(first.to_mapping())) == first


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (
            {"padding": "same", "stride": [1, 1], "DType": "TF32"},
            "weight: [4, 3, 3, 4], padding: 1}",
        ),
        ({"paddign": 1}, "did you mean 'padding'"),
        ({"groups": 3}, "groups"),
    ],
)
def test_entry_that_no_call_would_find_gets_advice(fields, message):
    assert message in spelling_mistake({"input": [1, 8, 8, 4], "weight": [4, 3, 3, 4]} | fields)


def test_entries_of_the_tuner_need_no_advice():
    assert {spelling_mistake(entry.problem) for entry in lookup.shipped_winners().values()} == {None}
