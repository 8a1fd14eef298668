"""YAML that is safe to edit: with no brackets, a comma typed into a value stays in it."""

import yaml


class Prose(str):
    """Written on a line of its own, where colons, quotes and `#` mean nothing."""

    __slots__ = ()


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(
    Prose, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|")
)


def dump(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=200)
