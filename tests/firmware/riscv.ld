/* QEMU's virt board, which starts at the base of its RAM. */
ENTRY(_start)

SECTIONS {
    . = 0x80000000;
    .text : { KEEP(*(.start)) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
    stack_top = ALIGN(16) + 16K;
    /DISCARD/ : { *(.eh_frame) }
}
