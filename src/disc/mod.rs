//! Acorn DFS disc images.
