//! Arbitrary-precision integers and prime-field arithmetic. This module does not depend on boards.
//!
//! - `integer` stores and formats the integers, and `multiplication` multiplies them. Long products
//!   use the `ntt`, modulo two of the `ntt_primes`.
//! - `primes` generates enough primes for a given bit length, and `crt` reconstructs an integer
//!   from its residues.
//! - `field` is the arithmetic modulo one prime, which both groups use.

pub mod crt;
mod field;
mod integer;
pub mod multiplication;
pub mod ntt;
pub mod ntt_primes;
mod primes;

pub use self::field::Field;
pub use self::integer::Integer;
pub use self::primes::Primes;
