class Record:
    """A record or an object. One that is NULL as a whole has NULL in each field."""

    @classmethod
    def null(cls) -> Self:
        record = cls()
        record.__dict__["_was_null"] = True
        return record

    @property
    def _is_null(self) -> bool:
        return "_was_null" in self.__dict__ and all(map(is_unset, self))

    def __iter__(self) -> Iterator[Any]:
        return (value for name, value in self.__dict__.items() if name != "_was_null")


def has_no_nulls(record: Iterable[Any] | None) -> bool:
    return record is not None and not any(map(is_unset, record))


def open_record(**values: Any) -> Any:
    """A record of a table that the input does not define. A field is NULL until it is set."""

    class Open(Record):
        def __getattr__(self, name: str) -> Any:
            if name.startswith("_"):
                raise AttributeError(name)

    record = Open()
    vars(record).update(values)
    return record


def retyped(value: object) -> Any:
    """A collection, as one of another type with the same elements."""
    return value


def has_only_nulls(record: Iterable[Any] | None) -> bool:
    return record is None or all(map(is_unset, record))


def unpacked(value: Any, null: Any) -> Any:
    """An attribute that leads back to its object's own type."""
    return null if value is None else value


def treated(value: T, *types: str) -> T:
    """The object, which must be of one of these types."""
    if not is_unset(value) and vars(value)["object_type"] not in types:
        raise TextTooLong("ORA-06502: the object is not of this subtype")
    return value


def treated_or_null(value: Any, *types: str) -> Any:
    return value if value.object_type in types else type(value).null()


class Collection(Generic[T]):
    """An associative array: its keys are numbers or text, and are walked in order."""

    def __init__(self, *pairs: Any) -> None:
        self._is_null = False
        self.elements: dict[Any, T] = {}
        self.keys: list[Any] = []
        for key, element in zip(pairs[::2], pairs[1::2], strict=True):
            self[key] = element

    def __iter__(self) -> Iterator[T]:
        return (self.elements[key] for key in self.keys)

    def _key(self, key: Any) -> Any:
        self._require()
        if key is None:
            raise TextTooLong("ORA-06502: the subscript is NULL")
        return key if isinstance(key, (str, int)) else to_integer(key)

    def _require(self) -> None:
        if self._is_null:
            raise condition("I6531")("ORA-06531: the collection is not initialised")

    def __getitem__(self, key: Any) -> T:
        place = self._key(key)
        if place not in self.elements:
            raise NoRow("ORA-01403: no data found")
        return self.elements[place]

    def __setitem__(self, key: Any, element: T) -> None:
        place = self._key(key)
        if place not in self.elements:
            insort(self.keys, place)
        self.elements[place] = element

    def at(self, key: Any, new: T) -> T:
        """The element, which is created if it does not exist."""
        if self._key(key) not in self.elements:
            self[key] = new
        return self[key]

    def get(self, key: Any, new: T) -> T:
        return self.elements.get(self._key(key), new)

    def exists(self, key: Any) -> bool:
        return (to_integer(key) if isinstance(key, Decimal) else key) in self.elements

    def count(self) -> int:
        self._require()
        return len(self.keys)

    def first(self) -> Any:
        return self.keys[0] if self.count() else None

    def last(self) -> Any:
        return self.keys[-1] if self.count() else None

    def next(self, key: Any) -> Any:
        place = self.count() if key is None else bisect_right(self.keys, key)
        return self.keys[place] if place < self.count() else None

    def prior(self, key: Any) -> Any:
        place = 0 if key is None else bisect_left(self.keys, key)
        return self.keys[place - 1] if self.count() and place else None

    def append(self, element: T) -> None:
        self[(self.last() or 0) + 1] = element

    def append_all(self, elements: Iterable[T]) -> None:
        for element in list(elements):
            self.append(copied(element))

    def delete(self, low: Any, high: Any) -> None:
        self._require()
        if low is not None and high is not None:
            gone = slice(bisect_left(self.keys, low), bisect_right(self.keys, high))
            for key in self.keys[gone]:
                del self.elements[key]
            del self.keys[gone]

    def clear(self) -> None:
        self._require()
        self.elements, self.keys = {}, []


def associated(elements: Iterable[T] | None) -> Collection[T]:
    """An associative array with the keys 1, 2, 3 and so on."""
    array: Collection[T] = Collection()
    array.append_all(elements or ())
    return array


class Table(Collection[T]):
    """A nested table or, with a capacity, a varray. With no list of elements it is NULL."""

    def __init__(self, elements: Iterable[T] | None = None, capacity: int | None = None) -> None:
        super().__init__()
        self._is_null = is_unset(elements)
        self.capacity = capacity
        self.size = 0
        for element in elements or ():
            self.append(element)

    def _key(self, key: Any) -> Any:
        place = super()._key(key)
        if place < 1 or (self.capacity is not None and place > self.capacity):
            raise condition("I6532")("ORA-06532: the subscript is outside the limit")
        if place > self.size:
            raise condition("I6533")("ORA-06533: the subscript is beyond the last element")
        return place

    def cardinality(self) -> int | None:
        return None if self._is_null else self.count()

    def append(self, element: T) -> None:
        self.extend(1, element)

    def extend(self, amount: Number | None, element: T) -> None:
        self._require()
        added = to_integer(amount) or 0
        if self.capacity is not None and self.size + added > self.capacity:
            raise condition("I6532")("ORA-06532: the subscript is outside the limit")
        for turn in range(added):
            self.size += 1
            self[self.size] = copied(element) if turn else element

    def extend_with_copies(self, amount: Number | None, key: Any) -> None:
        self.extend(amount, copied(self[key]))

    def trim(self, amount: Number | None) -> None:
        self._require()
        removed = to_integer(amount) or 0
        if removed > self.size:
            raise condition("I6533")("ORA-06533: the subscript is beyond the last element")
        self.delete(self.size - removed + 1, self.size)
        self.size -= removed

    def clear(self) -> None:
        super().clear()
        self.size = 0


def listed(elements: Iterable[T] | None) -> list[T] | None:
    return None if elements is None or is_unset(elements) else list(elements)


def multiset(one: Iterable[T], operation: str, other: Iterable[T] = ()) -> list[T] | None:
    """UNION, INTERSECT or EXCEPT. Without ALL, duplicates are removed."""
    if is_unset(one) or is_unset(other):
        return None
    is_union, keeps_duplicates = operation.startswith("UNION"), operation.endswith("ALL")
    rest = list(other)
    result: list[T] = []
    for element in [*one, *rest] if is_union else one:
        is_shared = not is_union and element in rest
        if is_shared and keeps_duplicates:
            rest.remove(element)
        is_wanted = is_union or is_shared == operation.startswith("INTERSECT")
        if is_wanted and (keeps_duplicates or element not in result):
            result.append(copied(element))
    return result


def is_set(elements: Table[T]) -> bool | None:
    distinct = multiset(elements, "UNION")
    return None if distinct is None else len(distinct) == elements.count()


def is_subset(part: Table[T], whole: Table[T]) -> bool | None:
    rest = multiset(part, "EXCEPT ALL", whole)
    return None if rest is None else not rest


def has_member(elements: Table[T], wanted: Any) -> bool | None:
    return None if is_unset(elements) else is_in(wanted, *elements)


def same_elements(one: Table[T], other: Table[T]) -> bool | None:
    """A NULL element leaves it unknown."""
    if is_unset(one) or is_unset(other):
        return None
    if one.count() != other.count():
        return False
    return None if any(map(is_unset, [*one, *other])) else is_subset(one, other)


def overfilled(elements: list[T], capacity: int) -> Table[T]:
    """A varray of a query's rows, whose number the code checks next."""
    table = Table(elements)
    table.capacity = capacity
    return table
