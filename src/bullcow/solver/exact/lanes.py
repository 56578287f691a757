"""The two inner loops, which weigh 64 guesses at once.

They are written as LLVM vectors because Numba's own vectoriser keeps the counters in memory, not in
registers. LLVM fits the vectors to whichever processor it finds.

A guess's *gain* is the number of groups that it makes, with a win counted twice. A group of s needs at
least 2s - 1 guesses, so a set of n needs at least 3n - gain.
"""

# mypy: disable-error-code="import-untyped, no-untyped-call"

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from bullcow.solver.exact.reach import MAX_SCORES

LANES = 64
WIN = MAX_SCORES - 1  # The other scores are numbered from 0.

_BYTE, _WORD, _LONG = ir.IntType(8), ir.IntType(16), ir.IntType(64)
_BYTES, _WORDS = ir.VectorType(_BYTE, LANES), ir.VectorType(_WORD, LANES)
_BYTE_MAX = 255
_AVX2_LANES = 32
_COUNTERS = 4  # One pass counts this many scores, since more would not fit in AVX2's registers.
# Numba's annotations keep the typing context, which callers do not pass.
_intrinsic: Callable[[Any], Any] = intrinsic


def _all(kind: Any, value: int) -> Any:
    return ir.Constant(kind, [value] * LANES)


def _broadcast(builder: Any, value: Any) -> Any:
    first = builder.insert_element(_all(_WORDS, 0), builder.trunc(value, _WORD), _LONG(0))
    return builder.shuffle_vector(first, first, _all(ir.VectorType(ir.IntType(32), LANES), 0))


def _llvm(builder: Any, name: str, *vectors: Any) -> Any:
    vector = vectors[0].type
    kind = ir.FunctionType(vector.element if "reduce" in name else vector, [vector] * len(vectors))
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{LANES}{vector.element}")
    return builder.call(function, vectors)


def _at(builder: Any, array: Any, index: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(array.data, [index]), kind.as_pointer())


def _block(builder: Any, array: Any, start: Any) -> Any:
    return builder.load(_at(builder, array, start, _BYTES), align=1, typ=_BYTES)


def _scores(builder: Any, table: Any, members: Any, member: Any, first: Any) -> Any:
    row = builder.zext(builder.load(builder.gep(members.data, [member])), _LONG)
    start = builder.add(builder.mul(row, builder.extract_value(table.shape, 1)), first)
    return _block(builder, table, start)


def _score_bits(context: Any, builder: Any, scores: Any, byte: int) -> Any:
    """The low (0) or high (1) byte of 1 << score."""
    if "+avx2" not in context.codegen().magic_tuple()[2].split(","):
        bits = builder.shl(_all(_WORDS, 1), builder.zext(scores, _WORDS))
        return builder.trunc(builder.lshr(bits, _all(_WORDS, 8 * byte)), _BYTES)
    # AVX2 cannot shift each lane by its own amount, and LLVM does not see that it can look the answer up.
    kind = ir.VectorType(_BYTE, _AVX2_LANES)
    answers = ir.Constant(kind, [1 << lane % 16 >> 8 * byte & _BYTE_MAX for lane in range(_AVX2_LANES)])
    look_up = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(kind, [kind, kind]), "llvm.x86.avx2.pshuf.b"
    )
    pieces = [
        builder.call(look_up, [answers, _lanes_of(builder, scores, scores, start, _AVX2_LANES)])
        for start in range(0, LANES, _AVX2_LANES)
    ]
    while len(pieces) > 1:
        one, other, *rest = pieces
        pieces = [*rest, _lanes_of(builder, one, other, 0, 2 * one.type.count)]
    return pieces[0]


def _lanes_of(builder: Any, one: Any, other: Any, start: int, length: int) -> Any:
    """A slice of two vectors laid end to end."""
    lanes = ir.Constant(ir.VectorType(ir.IntType(32), length), list(range(start, start + length)))
    return builder.shuffle_vector(one, other, lanes)


def _update(builder: Any, variable: Any, operation: Any, value: Any) -> None:
    builder.store(operation(builder.load(variable), value), variable)


def _unwrap(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    return [
        context.make_array(kind)(context, builder, value) if isinstance(kind, types.Array) else value
        for kind, value in zip(signature.args, values, strict=True)
    ]


@_intrinsic
def survey(_: Any, table: Any, members: Any, gains: Any) -> Any:
    """Fill in the gains. Returns the best gain, and the most groups of any guess, not counting a win."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        table, members, gains = _unwrap(context, builder, signature, values)
        best, widest = (cgutils.alloca_once_value(builder, _all(_BYTES, 0)) for _ in range(2))

        def larger(one: Any, other: Any) -> Any:
            return _llvm(builder, "umax", one, other)

        with cgutils.for_range(builder, builder.udiv(gains.nitems, _LONG(LANES))) as block:
            first = builder.mul(block.index, _LONG(LANES))
            seen = [cgutils.alloca_once_value(builder, _all(_BYTES, 0)) for _ in range(2)]
            with cgutils.for_range(builder, members.nitems) as member:
                scores = _scores(builder, table, members, member.index, first)
                for byte, bits in enumerate(seen):
                    _update(builder, bits, builder.or_, _score_bits(context, builder, scores, byte))
            low, high = map(builder.load, seen)
            groups = builder.add(_llvm(builder, "ctpop", low), _llvm(builder, "ctpop", high))
            wins = builder.lshr(high, _all(_BYTES, WIN - 8))
            gain = builder.add(groups, wins)
            builder.store(gain, _at(builder, gains, first, _BYTES), align=1)
            _update(builder, best, larger, gain)
            _update(builder, widest, larger, builder.sub(groups, wins))
        top, most = (
            builder.zext(_llvm(builder, "vector.reduce.umax", builder.load(vector)), _LONG)
            for vector in (best, widest)
        )
        return context.make_tuple(builder, signature.return_type, [top, most])

    return types.UniTuple(types.int64, 2)(table, members, gains), generate


@_intrinsic
def best_gain(_: Any, gains: Any, first: Any) -> Any:
    """The best gain in the block of guesses that starts at `first`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        gains, first = _unwrap(context, builder, signature, values)
        block = _block(builder, gains, first)
        return builder.zext(_llvm(builder, "vector.reduce.umax", block), _LONG)

    return types.int64(gains, types.int64), generate


@_intrinsic
def count(_: Any, table: Any, members: Any, gains: Any, first: Any, room: Any, sizes: Any) -> Any:
    """Fill in sizes[score, lane] for a block of guesses, and return its best net gain.

    Only `room` members of a group can be found in two guesses, so each one more comes off the gain.
    The net gains go in the row `WIN`.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        table, members, gains, first, room, sizes = _unwrap(context, builder, signature, values)
        rows = [_at(builder, sizes, _LONG(score * LANES), _WORDS) for score in range(WIN + 1)]
        sums = [cgutils.alloca_once_value(builder, _all(_WORDS, 0)) for _ in range(WIN)]
        # Bytes count twice as fast as words, and are emptied before they can overflow.
        with cgutils.for_range_slice(builder, _LONG(0), members.nitems, _LONG(_BYTE_MAX)) as (start, _):
            stop = builder.add(start, _LONG(_BYTE_MAX))
            stop = builder.select(builder.icmp_signed("<", stop, members.nitems), stop, members.nitems)
            for lowest in range(0, WIN, _COUNTERS):
                counted = range(lowest, min(lowest + _COUNTERS, WIN))
                counters = {score: cgutils.alloca_once_value(builder, _all(_BYTES, 0)) for score in counted}
                with cgutils.for_range(builder, stop, start=start) as member:
                    scores = _scores(builder, table, members, member.index, first)
                    for score, counter in counters.items():
                        hits = builder.icmp_unsigned("==", scores, _all(_BYTES, score))
                        _update(builder, counter, builder.add, builder.zext(hits, _BYTES))
                for score, counter in counters.items():
                    _update(builder, sums[score], builder.add, builder.zext(builder.load(counter), _WORDS))
        net = builder.zext(_block(builder, gains, first), _WORDS)
        for total, row in zip(sums, rows, strict=False):
            builder.store(builder.load(total), row, align=1)
            net = builder.sub(net, _llvm(builder, "usub.sat", builder.load(total), _broadcast(builder, room)))
        builder.store(net, rows[WIN], align=1)
        return builder.sext(_llvm(builder, "vector.reduce.smax", net), _LONG)

    return types.int64(table, members, gains, types.int64, types.int64, sizes), generate
