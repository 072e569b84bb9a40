/* A stub for the header of the ESP8266 Arduino core, which Debian does not package.
 * Like the original, it names a new section at each use of PROGMEM, and loads aligned words. */
#pragma once
#include <stdint.h>

#define STRINGIFY(number) #number
#define SECTION(number) __attribute__((section(".irom.text." STRINGIFY(number))))
#define PROGMEM SECTION(__COUNTER__)

static inline uint8_t pgm_read_byte(const void *address) {
    uintptr_t offset = (uintptr_t)address % 4;
    uint32_t word;
    __asm__("l32i %0, %1, 0" : "=r"(word) : "r"((uintptr_t)address - offset));
    return (uint8_t)(word >> 8 * offset);
}
