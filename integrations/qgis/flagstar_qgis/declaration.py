"""What the command declares of an option. `Declaration.java` explains each field, and `options.py` has the values."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Option:
    keyword: str
    # The name of a constant in ValueType.java.
    type: str
    label: str
    tooltip: str
    example: str = ""
    # Labels by value. Unless the option may repeat, the first leaves it unset, and has an empty value.
    menu: dict[str, str] = field(default_factory=dict)
    column_of: str = ""
    # The option applies only with one keyword from each of these lists.
    shown_with: list[list[str]] = field(default_factory=list)
    is_for_score: bool = True
    replaces_count: bool = False
    may_repeat: bool = False
