"""What counts as a typed number, and what counts as a missing value."""

from __future__ import annotations

from decimal import Decimal

from handcalc.data.limits import MAX_DIGITS, MAX_EXPONENT
from handcalc.errors import InputError

POINT, COMMA = ".", ","

_MISSING = {"", ".", "*", "na", "n/a", "nan", "<na>"}
_SPREADSHEET_ERRORS = {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
_SPREADSHEET_ERRORS |= {"#spill!", "#calc!", "#error!"}
_CURRENCIES = "$£€¥₹₩₽₺₪₱¢"
_TYPOGRAPHY = str.maketrans(
    "−–—‒‐‑﹣－\u00a0\u202f\u2009’０１２３４５６７８９．，＋", "--------   '0123456789.,+"
)


def is_missing(cell: str) -> bool:
    """Whether a cell says that there is no value.

    >>> is_missing(" n/a"), is_missing("#DIV/0!"), is_missing("none")
    (True, True, False)
    """
    text = cell.strip().lower()
    return text in _MISSING or text in _SPREADSHEET_ERRORS


def is_number(cell: str) -> bool:
    """Whether a cell is a number with either decimal mark, with or without a unit."""
    if _is_digits(cell.replace(POINT, "", 1)):
        return True
    text, _ = without_unit(cell)
    return bool(respelled(text, POINT) or respelled(text, COMMA))


def is_word(cell: str) -> bool:
    """Whether a cell holds something other than a number."""
    return not is_missing(cell) and not is_number(cell)


def read_number(text: str) -> Decimal | None:
    """One number as a student types it, with the digits typed. None if it is no number.

    >>> read_number(".670"), read_number("−1,038.5"), read_number("0,67"), read_number("inf")
    (Decimal('0.670'), Decimal('-1038.5'), Decimal('0.67'), None)
    """
    with_point, with_comma = respelled(text, POINT), respelled(text, COMMA)
    if with_point and with_comma and COMMA in text:
        raise InputError(
            f"{text.strip()} could mean {with_point} or {with_comma}. Type it as one of those."
        )
    spelling = with_point or with_comma
    return within_limits(spelling) if spelling else None


def respelled(text: str, mark: str) -> str | None:
    """The number as Python spells it, if the text is one when `mark` is the decimal mark.

    >>> respelled("1.234,5", COMMA), respelled("1.234,5", POINT), respelled("−2E3", POINT)
    ('1234.5', None, '-2e3')
    """
    text = text.strip()
    if not text.isascii():
        text = text.translate(_TYPOGRAPHY)
    mantissa, e, exponent = text.lower().partition("e")
    if e and not _is_digits(_split_sign(exponent)[1]):
        return None
    sign, unsigned = _split_sign(mantissa)
    whole, marked, fraction = unsigned.partition(mark)
    if whole and not whole.isdigit():
        whole = _ungrouped(whole)
    if not _is_digits(whole + fraction) or (marked == COMMA and not fraction):
        return None
    return f"{sign}{whole}{POINT if marked else ''}{fraction}{e}{exponent}"


def without_unit(cell: str) -> tuple[str, str]:
    """A cell without its currency or percent sign, and that sign. Brackets mean a loss.

    >>> without_unit("-$1,200"), without_unit("45 %"), without_unit("(£3.50)")
    (('-1,200', '$'), ('45', '%'), ('-3.50', '£'))
    """
    text, unit = cell.strip(), ""
    if text[:1].isdigit() and text[-1].isdigit():
        return text, unit
    for sign in "%" + _CURRENCIES:
        before, found, after = text.partition(sign)
        if found and (not before.strip("(+-−– ") or after in ("", ")")):
            text, unit = before.strip() + after.strip(), sign
            break
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    return text, unit


def shared_ending(cells: list[str]) -> str:
    """What follows the number in each cell that is not just a number, if that is always the same.

    >>> shared_ending(["70 kg", "81.5kg", "66"]), shared_ending(["1st", "2nd"])
    ('kg', '')
    """
    words = [cell for cell in cells if not is_number(cell)]
    endings = {word.lstrip("+-−").lstrip("0123456789., ") for word in words}
    return endings.pop() if len(endings) == 1 and endings.isdisjoint(words) else ""


def mark_shown_by(cell: str) -> str | None:
    """The decimal mark that a cell proves, by being a number with that mark alone.

    >>> [mark_shown_by(cell) for cell in ("4,25", "1,234,567", "1,234", "$1,234", "12")]
    [',', '.', None, '.', None]
    """
    text, unit = without_unit(cell)
    with_point, with_comma = respelled(text, POINT), respelled(text, COMMA)
    if with_point and with_comma:
        return POINT if with_point != with_comma and unit in ("$", "£") else None
    return POINT if with_point else COMMA if with_comma else None


def within_limits(spelling: str) -> Decimal:
    """The number, unless it is so long or so large that exact arithmetic would crawl."""
    mantissa, _, exponent = spelling.partition("e")
    if significant_digits(mantissa) > MAX_DIGITS:
        raise InputError(f"{shortened(spelling)} has more than {MAX_DIGITS} digits. Round it.")
    if len(exponent.lstrip("+-0")) < 6:
        number = Decimal(spelling)
        if abs(number.adjusted()) <= MAX_EXPONENT and len(mantissa) <= MAX_EXPONENT + MAX_DIGITS:
            return number
    raise InputError(
        f"{shortened(spelling)} is outside the sizes that can be used, 1e-{MAX_EXPONENT} to "
        f"1e{MAX_EXPONENT}. Correct it, or change its unit."
    )


def significant_digits(spelling: str) -> int:
    """How many digits lie between the first and the last that are not 0.

    >>> significant_digits("-0.010500")
    3
    """
    return len(spelling.replace(POINT, "").strip("+-0 "))


def canonical(spelling: str) -> str:
    """One spelling for each number, so that 1, 1.0 and +01.00 are the same category.

    >>> canonical("+01.00"), canonical(".50"), canonical("-0.0"), canonical("100")
    ('1', '0.5', '0', '100')
    """
    number = Decimal(spelling)
    text = f"{number:f}" if number else "0"
    return text.rstrip("0").rstrip(POINT) if POINT in text else text


def shortened(text: str, most: int = 40) -> str:
    """The user's text on one line, cut to a length that suits a message."""
    line = " ".join(text[: 4 * most].split())
    line = "".join(letter if letter.isprintable() else "?" for letter in line)
    return line if len(line) <= most else line[: most - 3] + "..."


def _split_sign(text: str) -> tuple[str, str]:
    return (text[0], text[1:]) if text.startswith(("+", "-")) else ("", text)


def _is_digits(text: str) -> bool:
    return text.isascii() and text.isdigit()


def _ungrouped(whole: str) -> str:
    """The digits without their thousands separators, if those stand where they should."""
    for separator in ",. '":
        first, *groups = whole.split(separator)
        if groups and 1 <= len(first) <= 3 and first[0] != "0" and len(groups[-1]) == 3:
            sizes = {len(group) for group in groups[:-1]}
            if sizes <= {3} or (sizes == {2} and separator == COMMA):  # India: 12,34,567
                return first + "".join(groups)
    return whole
