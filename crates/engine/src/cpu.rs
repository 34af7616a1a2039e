//! Picks the processor's fastest instructions when the program runs.
#![allow(unsafe_code, reason = "instructions chosen at run time cannot be used without it")]

/// Runs `work` compiled for popcount, BMI and AVX2 where the processor has them.
///
/// Only code inlined into `work` gains, so mark the closure and its hot callees `#[inline(always)]`.
#[inline(always)]
pub fn tuned<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if *x86::IS_MODERN {
        // SAFETY: the processor has every feature that the function enables.
        return unsafe { x86::modern(work) };
    }
    portable(work)
}

#[inline(never)]
fn portable<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::is_x86_feature_detected as has;
    use std::sync::LazyLock;

    pub static IS_MODERN: LazyLock<bool> = LazyLock::new(|| {
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
    });

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn modern<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// The index of the set bit that has `rank` set bits below it.
#[inline(always)]
pub(crate) fn select_bit(mut word: u64, rank: u32) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if *x86::IS_MODERN {
        // SAFETY: the processor has BMI2.
        return unsafe { std::arch::x86_64::_pdep_u64(1 << rank, word) }.trailing_zeros();
    }
    for _ in 0..rank {
        word &= word - 1;
    }
    word.trailing_zeros()
}
