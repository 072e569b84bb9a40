/* Reports a test result from an AVR firmware to the simulator, over the UART. */

#include <avr/interrupt.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>

enum test_result { PASS, FAIL };
/* In flash, an overflow cannot corrupt these. The section is explicit, as clang has no PROGMEM. */
static const char RESULT_NAMES[][6] __attribute__((section(".progmem.data"))) = {
    "PASS\n", "FAIL\n"
};

/* Prints the result, and ends the simulation. */
static void report_result(enum test_result result) {
    const char *text = RESULT_NAMES[result];
    UCSR0B = 1 << TXEN0;
    for (; pgm_read_byte(text); text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = pgm_read_byte(text);
    }
    /* simavr exits when the CPU sleeps with interrupts disabled. */
    cli();
    sleep_mode();
}
