//! Loops over bytes, sixteen at a time.

use wide::u8x16;

/// A bit for each byte that is no ASCII digit.
#[inline(always)]
pub(crate) fn non_digits(bytes: &[u8; 16]) -> u32 {
    let values = u8x16::new(*bytes) - u8x16::splat(b'0');
    values.max(u8x16::splat(10)).cmp_eq(values).move_mask() as u32
}

/// How many bytes come before the first that is `wanted`: 16 if none is.
#[inline(always)]
pub(crate) fn before(bytes: &[u8; 16], wanted: u8) -> u32 {
    (u8x16::new(*bytes).cmp_eq(u8x16::splat(wanted)).move_mask() | 1 << 16).trailing_zeros()
}

/// How many ASCII digits the bytes start with.
pub(crate) fn leading_digits(bytes: &[u8]) -> usize {
    let whole = 16 * bytes.as_chunks().0.iter().take_while(|chunk| non_digits(chunk) == 0).count();
    whole + bytes[whole..].iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// The greatest byte, or 0.
pub(crate) fn highest(bytes: &[u8]) -> u8 {
    let (chunks, rest) = bytes.as_chunks();
    let mut top = u8x16::splat(0);
    for chunk in chunks {
        top = top.max(u8x16::new(*chunk));
    }
    top.to_array().iter().chain(rest).fold(0, |top, &byte| top.max(byte))
}

/// Copies bytes, taking `less` from each and then capping it at `most`.
pub(crate) fn lower(from: &[u8], to: &mut [u8], less: u8, most: u8) {
    let ((chunks, rest), (targets, last)) = (from.as_chunks(), to.as_chunks_mut());
    for (target, chunk) in targets.iter_mut().zip(chunks) {
        *target = (u8x16::new(*chunk) - u8x16::splat(less)).min(u8x16::splat(most)).to_array();
    }
    for (target, byte) in last.iter_mut().zip(rest) {
        *target = byte.wrapping_sub(less).min(most);
    }
}
