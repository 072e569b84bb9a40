/* Calls an emitted function while a canary array occupies all but REQUIRED_RAM bytes of the RAM.
 * Prints PASS if the count is correct and the canary is intact.
 * The script includes the function, and defines READ as the call and EXPECTED as its result. */

#include "uart.h"

#define CANARY_BYTE 0xA5
/* .noinit is the last static data, so a stack overflow reaches it first. */
static volatile uint8_t canary[RAMEND - RAMSTART + 1 - REQUIRED_RAM]
    __attribute__((section(".noinit")));

/* If an allocation fails, the function calls exit, which runs this. */
__attribute__((destructor)) static void report_exit(void) { report_result(FAIL); }

int main(void) {
    for (unsigned i = 0; i < sizeof canary; i++) canary[i] = CANARY_BYTE;
    int is_correct = READ == EXPECTED;
    for (unsigned i = 0; i < sizeof canary; i++) is_correct &= canary[i] == CANARY_BYTE;
    report_result(is_correct ? PASS : FAIL);
}
