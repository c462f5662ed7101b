//! What can be wrong with a line of source.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AsmFault<'a> {
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("`{0}` is not defined")]
    Undefined(&'a str),
    #[error("`{0}` is defined twice")]
    Repeated(&'a str),
    #[error("{0} is out of range")]
    OutOfRange(i64),
    #[error("this is no instruction or directive that the assembler knows")]
    Unknown,
    #[error("this does not hold")]
    Untrue,
    #[error("the routine that this falls into does not come next")]
    FallsShort,
    #[error("the bank has no room for this")]
    NoRoom,
}
