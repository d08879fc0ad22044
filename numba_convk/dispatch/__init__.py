"""From a call to a launch: configs, their lookup, the tuning files and the cache of plans."""
