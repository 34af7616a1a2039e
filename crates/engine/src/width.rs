//! One value that is generic over the bitboard width, which is known only once a game is loaded.

#[derive(Clone)]
pub enum ByWidth<A, B, C, D> {
    One(A),
    Two(B),
    Four(C),
    Eight(D),
}

/// The type that holds a `$name<W>` of any width behind a `$pointer`.
#[macro_export]
macro_rules! any_width {
    ($pointer:ident<$name:ident>) => {
        $crate::ByWidth<
            $pointer<$name<1>>,
            $pointer<$name<2>>,
            $pointer<$name<4>>,
            $pointer<$name<8>>,
        >
    };
}

/// Evaluates an expression on what one [`ByWidth`] holds, or two of the same game.
#[macro_export]
macro_rules! with_width {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::ByWidth::One($inner) => $body,
            $crate::ByWidth::Two($inner) => $body,
            $crate::ByWidth::Four($inner) => $body,
            $crate::ByWidth::Eight($inner) => $body,
        }
    };
    ($left:expr, $a:pat, $right:expr, $b:pat => $body:expr) => {
        match ($left, $right) {
            ($crate::ByWidth::One($a), $crate::ByWidth::One($b)) => $body,
            ($crate::ByWidth::Two($a), $crate::ByWidth::Two($b)) => $body,
            ($crate::ByWidth::Four($a), $crate::ByWidth::Four($b)) => $body,
            ($crate::ByWidth::Eight($a), $crate::ByWidth::Eight($b)) => $body,
            _ => panic!("the two values belong to different games"),
        }
    };
}

/// Makes one [`ByWidth`] from another of the same width.
#[macro_export]
macro_rules! map_width {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::ByWidth::One($inner) => $crate::ByWidth::One($body),
            $crate::ByWidth::Two($inner) => $crate::ByWidth::Two($body),
            $crate::ByWidth::Four($inner) => $crate::ByWidth::Four($body),
            $crate::ByWidth::Eight($inner) => $crate::ByWidth::Eight($body),
        }
    };
}
