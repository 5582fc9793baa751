def concat(*parts: str | None) -> str:
    """Text in which NULL counts as empty."""
    return "".join(part or "" for part in parts)


@strict
def joined(*parts: str) -> str:
    return "".join(parts)


@strict
def to_varchar(text: str, most: int) -> str:
    """Text for a variable of this length. Only blanks may be cut off."""
    if text[most:].strip(" "):
        raise TextTooLong(f"value too long for {most} characters")
    return text[:most]


@strict
def to_char(text: str, most: int) -> str:
    """The same for text of a fixed length, which is held without its padding."""
    return (to_varchar(text, most) or "").rstrip(" ")


@strict
def fit_text(text: str, most: int) -> str:
    if len(text) > most:
        raise TextTooLong(f"value too long for {most} characters")
    return text


@strict
def within_bytes(text: str, most: int) -> str:
    if len(text.encode()) > most:
        raise TextTooLong(f"value too long for {most} bytes")
    return text


@strict
def upper(text: str) -> str:
    return "".join(letter if len(letter.upper()) > 1 else letter.upper() for letter in text)


@strict
def lower(text: str) -> str:
    return "".join(letter.lower()[0] for letter in text)


@strict
def length_of(text: str | bytes) -> int:
    return len(text)


@strict
def octet_length(text: str | bytes) -> int:
    return len(text.encode() if isinstance(text, str) else text)


@strict
def substr(text: str, start: Number, size: Number | None = None) -> str:
    if size is None:
        return text[max(int(start) - 1, 0) :]
    if size < 0:
        raise condition("22011")("negative substring length not allowed")
    return text[max(int(start) - 1, 0) : max(int(start) - 1 + int(size), 0)]


@strict
def text_part(text: str, start: Number, size: Number = 2**30) -> str | None:
    """A negative start counts from the end. An empty result is NULL."""
    if size <= 0 or start < -len(text):
        return None
    return substr(text, len(text) + start + 1 if start < 0 else max(start, 1), size) or None


@strict
def left_part(text: str, size: Number) -> str:
    return text[: int(size)]


@strict
def trim(text: str, characters: str = " ") -> str:
    return text.strip(characters)


@strict
def ltrim(text: str, characters: str = " ") -> str:
    return text.lstrip(characters)


@strict
def rtrim(text: str, characters: str = " ") -> str:
    return text.rstrip(characters)


def padding(text: str, size: Number, filler: str) -> str:
    missing = max(int(size) - len(text), 0)
    return (filler * missing)[:missing]


@strict
def lpad(text: str, size: Number, filler: str = " ") -> str:
    return padding(text, size, filler) + text[: max(int(size), 0)]


@strict
def rpad(text: str, size: Number, filler: str = " ") -> str:
    return text[: max(int(size), 0)] + padding(text, size, filler)


@strict
def strpos(text: str, wanted: str) -> int:
    return text.find(wanted) + 1


@strict
def find_occurrence(text: str, wanted: str, start: Number, count: Number) -> int:
    """Where an occurrence starts, or 0. A negative start searches backwards from the end."""
    if count < 1:
        raise condition("22023")("an argument is out of range")
    places = range(int(start) - 1, len(text)) if start > 0 else range(len(text) + int(start), -1, -1)
    left = int(count)
    for place in places if start else ():
        left -= text.startswith(wanted, place)
        if not left:
            return place + 1
    return 0


@strict
def replaced(text: str, old: str, new: str) -> str:
    return text.replace(old, new) if old else text


@strict
def translated(text: str, old: str, new: str) -> str:
    pairs = reversed(list(enumerate(old)))
    return text.translate({ord(letter): new[place : place + 1] for place, letter in pairs})


@strict
def is_like(text: str, pattern: str, escape: str = "") -> bool:
    parts = re.findall(f"{re.escape(escape)}.|." if escape else ".", pattern, re.DOTALL)
    wildcards = {"%": ".*", "_": "."}
    expression = "".join(wildcards.get(part, re.escape(part[-1])) for part in parts)
    return re.fullmatch(expression, text, re.DOTALL) is not None
