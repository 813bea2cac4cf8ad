//! The loops over a heap's splits, where nearly all the time goes.

/// Marks the values of a heap's options. Any `u16` indexes it with no bounds check.
pub type Seen = [bool; 1 << 16];

/// Values are read a group at a time and then marked, since a read after a mark may wait for the mark's address.
const GROUP: usize = 8;

fn mark(seen: &mut Seen, values: impl IntoIterator<Item = u16>) {
    values.into_iter().for_each(|value| seen[usize::from(value)] = true);
}

/// `partners` holds, for each heap, the value of the other heap in its split.
#[inline(never)]
pub fn mark_rare_splits(seen: &mut Seen, rare: &[(u32, u16)], partners: &[u16]) {
    let split = |&(heap, value): &(u32, u16)| value ^ partners[heap as usize];
    let (groups, tail) = rare.as_chunks::<GROUP>();
    for group in groups {
        mark(seen, std::array::from_fn::<_, GROUP, _>(|at| split(&group[at])));
    }
    mark(seen, tail.iter().map(split));
}

#[inline(never)]
pub fn mark_splits(seen: &mut Seen, small: &[u16], large: &[u16]) {
    let ((small_groups, small_tail), (large_groups, large_tail)) =
        (small.as_chunks::<GROUP>(), large.as_chunks::<GROUP>());
    for (small, large) in small_groups.iter().zip(large_groups) {
        mark(seen, std::array::from_fn::<_, GROUP, _>(|at| small[at] ^ large[at]));
    }
    mark(seen, small_tail.iter().zip(large_tail).map(|(small, large)| small ^ large));
}

/// `Vec::retain`, without a branch that can't be predicted.
pub fn keep_unseen(values: &mut Vec<u16>, seen: &Seen) {
    let mut kept = 0;
    for at in 0..values.len() {
        let value = values[at];
        values[kept] = value;
        kept += usize::from(!seen[usize::from(value)]);
    }
    values.truncate(kept);
}

/// Whole chunks are compared with no early exit, which lets the compiler use vector instructions.
pub fn some_pair_xors_to(small: &[u16], large: &[u16], target: u16, steps: &mut usize) -> bool {
    let hit = |small: &[u16], large: &[u16]| small.iter().zip(large).fold(false, |hit, (a, b)| hit | (a ^ b == target));
    let ((small_chunks, small_tail), (large_chunks, large_tail)) = (small.as_chunks::<128>(), large.as_chunks::<128>());
    let found = small_chunks.iter().zip(large_chunks).position(|(small, large)| hit(small, large));
    *steps += 16 * (found.unwrap_or(small_chunks.len()) + 1);
    found.is_some() || hit(small_tail, large_tail)
}
