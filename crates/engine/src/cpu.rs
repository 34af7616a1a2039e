//! Picks the processor's fastest instructions when the program runs.

use multiversion::{multiversion, target::match_target};

/// Runs `work` compiled for popcount, BMI and AVX2 where the processor has them.
///
/// Only code inlined into `work` gains, so mark the closure and its hot callees `#[inline(always)]`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(always)]
pub fn tuned<R>(work: impl FnOnce() -> R) -> R {
    #[inline(never)]
    #[allow(dead_code, reason = "each version of the body has its own copy")]
    fn portable<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
    match_target! {
        "x86_64+avx2" => work(),
        _ => portable(work),
    }
}

/// The index of the set bit that has `rank` set bits below it.
#[inline(always)]
pub(crate) fn select_bit(mut word: u64, rank: u32) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("bmi2") {
        #[allow(unsafe_code)]
        // SAFETY: the processor has just been seen to support BMI2.
        return unsafe { std::arch::x86_64::_pdep_u64(1 << rank, word) }.trailing_zeros();
    }
    for _ in 0..rank {
        word &= word - 1;
    }
    word.trailing_zeros()
}
