// What kernels do to many elements at once. It comes after prelude.cuh.

// What an index names. The number is negative if that is outside the array.
struct Block {
  i64 number, start;
};

// A thread's place among those of its block that share a line: see tile.h.
struct Lane {
  Lane(unsigned count, unsigned gap)
      : count(count), gap(gap), index(threadIdx.x / gap % count) {}

  i64 LineIn(i64 group) const {
    return group * (blockDim.x / count) + threadIdx.x % gap +
           threadIdx.x / (gap * count) * gap;
  }
  // The thread of another lane of the same line.
  unsigned Thread(unsigned other) const {
    return threadIdx.x + (other - index) * gap;
  }

  unsigned count, gap, index;
};

// Reductions.

// The first lane gets the total of all. The whole block must call it.
template <typename T, typename Combine>
T CombineLanes(T own, T* shared, Lane lane, Combine combine) {
  for (unsigned half = lane.count / 2; half > 0; half /= 2) {
    if (lane.index >= half && lane.index < 2 * half) shared[threadIdx.x] = own;
    __syncthreads();
    if (lane.index < half)
      own = combine(own, shared[lane.Thread(lane.index + half)]);
  }
  __syncthreads();
  return own;
}

template <typename T>
struct Placed {
  T value;
  i64 place;
};

// The first of several, and the first NaN before any.
template <typename T>
Placed<T> FirstOf(Placed<T> x, Placed<T> y, bool x_beats_y, bool y_beats_x) {
  const bool x_is_nan = Ne(x.value, x.value), y_is_nan = Ne(y.value, y.value);
  if (x_is_nan != y_is_nan) return x_is_nan ? x : y;
  if (!x_is_nan && x_beats_y != y_beats_x) return x_beats_y ? x : y;
  return x.place < y.place ? x : y;
}
template <typename T>
Placed<T> FirstGreatest(Placed<T> x, Placed<T> y) {
  return FirstOf(x, y, Lt(y.value, x.value), Lt(x.value, y.value));
}
template <typename T>
Placed<T> FirstLeast(Placed<T> x, Placed<T> y) {
  return FirstOf(x, y, Lt(x.value, y.value), Lt(y.value, x.value));
}

// Scans. The elements of `line`, and those of any `out`, are `step` apart.

template <typename T, typename Total, bool kIsSum>
struct RunningTotal {
  static Total Combine(Total x, Total y) {
    return kIsSum ? Add(x, y) : Mul(x, y);
  }

  void Walk(i64 begin, i64 end, T* out) {
    for (i64 k = begin; k < end; ++k) {
      total = Combine(total, Convert<Total>(line[k * step]));
      if (out) out[k * step] = Convert<T>(total);
    }
  }

  // The lanes take a few elements each, and find by doubling what comes before
  // their own. The whole block must call it, with the same bounds.
  void WalkTogether(i64 begin, i64 end, T* out, Total* shared, Lane lane) {
    constexpr i64 kEach = 8;
    for (i64 start = begin; start < end; start += lane.count * kEach) {
      const i64 from = start + lane.index * kEach, to = Min(from + kEach, end);
      RunningTotal own = {line, step};
      own.Walk(from, to, nullptr);
      shared[threadIdx.x] = own.total;
      __syncthreads();
      for (unsigned reach = 1; reach < lane.count; reach *= 2) {
        if (lane.index >= reach)
          own.total =
              Combine(shared[lane.Thread(lane.index - reach)], own.total);
        __syncthreads();
        shared[threadIdx.x] = own.total;
        __syncthreads();
      }
      own.total = lane.index == 0
                      ? total
                      : Combine(total, shared[lane.Thread(lane.index - 1)]);
      total = Combine(total, shared[lane.Thread(lane.count - 1)]);
      __syncthreads();
      if (out) own.Walk(from, to, out);
    }
  }

  const T* line;
  i64 step;
  Total total = Convert<Total>(kIsSum ? 0 : 1);
};

// Sorting. A comparison is negative if its first operand comes first.

template <typename T>
int CompareWithNanLast(T x, T y) {
  const auto a = Widen(x), b = Widen(y);
  return a != a || b != b ? (a != a) - (b != b) : (a > b) - (b > a);
}
template <typename T>
int CompareWithNanLast(Complex<T> x, Complex<T> y) {
  const int by_real = CompareWithNanLast(x.re, y.re);
  return by_real != 0 ? by_real : CompareWithNanLast(x.im, y.im);
}

// For floats, it is the total order of IEEE 754.
template <typename T>
int CompareBits(T x, T y) {
  const auto rank = [](T z) {
    const auto unfolded = [](i64 bits) {
      return bits ^ i64(u64(bits >> 63) >> 1);
    };
    if constexpr (kIsHalf<T>) {
      return unfolded(i16(z.bits));
    } else if constexpr (kIsSame<T, f32>) {
      return unfolded(BitCast<i32>(z));
    } else if constexpr (kIsSame<T, f64>) {
      return unfolded(BitCast<i64>(z));
    } else {
      return z;
    }
  };
  return CompareWithNanLast(rank(x), rank(y));
}

// Puts the place `k` where it belongs among the `run` places around it.
template <typename Precedes>
void RankInRun(i32* to, i64 k, i64 length, i64 run, Precedes precedes) {
  const i64 begin = k / run * run, end = Min(begin + run, length);
  i64 rank = begin;
  for (i64 other = begin; other < end; ++other)
    rank += other < k ? !precedes(k, other) : precedes(other, k);
  to[rank] = k;
}

// Puts `from[k]` where it belongs in the merge of its run with the other of
// their pair.
template <typename Precedes>
void MergeRuns(const i32* from, i32* to, i64 k, i64 length, i64 run,
               Precedes precedes) {
  const i64 begin = k / (2 * run) * (2 * run),
            middle = Min(begin + run, length), own = from[k];
  const bool is_left = k < middle;
  i64 low = is_left ? middle : begin,
      high = is_left ? Min(middle + run, length) : middle;
  while (low < high) {
    const i64 probe = (low + high) / 2;
    if (is_left ? precedes(from[probe], own) : !precedes(own, from[probe])) {
      low = probe + 1;
    } else {
      high = probe;
    }
  }
  to[k + low - middle] = own;
}

// Factorizations.

// From pivots that count from 1, those that count from 0, and the order in
// which they leave the rows.
inline void FollowPivots(const i32* given, i32* swaps, i32* order, i64 n) {
  for (i64 k = 0; k < n; ++k) order[k] = k;
  for (i64 k = 0; k < n; ++k) {
    const i32 other = swaps[k] = given[k] - 1, row = order[other];
    order[other] = order[k];
    order[k] = row;
  }
}

// Applies the `count` reflectors that lie under the diagonal of `a`, which is
// column-major, to one column of the identity.
template <typename T>
void FormColumnOfQ(const T* a, const T* scales, i64 m, i64 count, i64 column,
                   T* q, i64 step) {
  for (i64 row = 0; row < m; ++row) q[row * step] = Convert<T>(row == column);
  for (i64 k = Min(count - 1, column); k >= 0; --k) {
    const T* reflector = a + k * m;
    T along = q[k * step];
    for (i64 row = k + 1; row < m; ++row)
      along = Add(along, Mul(Conj(reflector[row]), q[row * step]));
    along = Mul(scales[k], along);
    q[k * step] = Sub(q[k * step], along);
    for (i64 row = k + 1; row < m; ++row)
      q[row * step] = Sub(q[row * step], Mul(reflector[row], along));
  }
}
