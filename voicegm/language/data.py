"""Reading the files of `lexicons/`."""

from functools import cache
from typing import Any

import yaml

from voicegm.system import paths

# Every value stays a string: YAML would otherwise read "no" as false and card 2600 as a number.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def read(name: str) -> Any:
    """Read `lexicons/<name>.yaml`. The result is shared between callers: never change it."""
    text = (paths.shipped("lexicons") / f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, _Loader)


def first_names(lang: str) -> tuple[str, ...]:
    return tuple(read(f"{lang}/first-names")["names"].split())


@cache
def names_in(folder: str) -> list[str]:
    return sorted(p.stem for p in (paths.shipped("lexicons") / folder).glob("*.yaml"))
