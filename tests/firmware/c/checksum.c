/* Reads every cell of a table on an AVR, and prints PASS if the checksum is correct. */

#include "checksum.h"
#include "uart.h"

int main(void) { report_result(is_checksum_correct() ? PASS : FAIL); }
