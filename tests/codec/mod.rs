//! Packing and unpacking.

mod classic_decoder;
mod layouts;
mod worked_example;
