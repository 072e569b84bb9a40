//! Target classification, which selects the arithmetic and the stack limits.

// `domino_embedded` is not declared in Cargo.toml, since a bundle or another build system would not
// read the declaration, and would still warn.
#![allow(unexpected_cfgs)]

/// Whether the target is *embedded*: any processor narrower than 64 bits, except x86 and
/// WebAssembly. The operating system is irrelevant.
///
/// An embedded target has little flash, and multiplies 64-bit integers only in slow software
/// routines. It uses size-optimised code with 32-bit arithmetic. Every other target is a *host*,
/// and uses larger code that is optimised for speed.
///
/// `--cfg domino_embedded` forces this to `true`, so that tests can run the embedded code on a
/// host.
pub const IS_EMBEDDED: bool = cfg!(any(
    domino_embedded,
    not(any(
        target_pointer_width = "64",
        // These two are 64-bit processors even on the targets that give them 32-bit pointers.
        target_arch = "x86_64",
        target_arch = "aarch64",
        target_arch = "x86",
        target_arch = "wasm32",
    )),
));

/// Whether the target is x86 or wasm32, the two hosts without a 64×64 → 128-bit multiply
/// instruction. The pointer width does not determine this, since x32 and ILP32 have one.
pub const IS_32_BIT_HOST: bool = cfg!(any(target_arch = "x86", target_arch = "wasm32"));

/// Whether the target is a host that is not bare metal. On bare metal even a 64-bit processor runs
/// from flash, so optimisations for rare inputs are omitted there.
pub const IS_HOST_WITH_OS: bool = !IS_EMBEDDED && !cfg!(target_os = "none");

/// Whether the target may have as little RAM as an Arduino Uno: 2 KiB, including the stack.
pub const HAS_16_BIT_POINTERS: bool = cfg!(target_pointer_width = "16");
