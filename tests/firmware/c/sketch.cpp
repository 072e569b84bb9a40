// An Arduino sketch that prints PASS if a table, a canary of CANARY_BYTES bytes in RAM and the
// Arduino core's data in flash all read correctly.

#include <Arduino.h>
#include <avr/sleep.h>

#include "checksum.h"

// .noinit is the last static data, so a stack overflow reaches it first.
static volatile uint8_t canary[CANARY_BYTES] __attribute__((section(".noinit")));

void setup() {
    // Pin 13 is in port B, which is port 2. It is bit 7 on a Mega, and bit 5 on an Uno.
    const uint8_t pin_mask = FLASHEND > 0xFFFF ? 0x80 : 0x20;
    pinMode(13, OUTPUT);
    digitalWrite(13, HIGH);
    bool pins_work = digitalPinToPort(13) == 2 && DDRB == pin_mask && PORTB == pin_mask;

    Serial.begin(115200);
    for (unsigned i = 0; i < CANARY_BYTES; i++) canary[i] = i;
    bool is_correct = is_checksum_correct() && pins_work;
    for (unsigned i = 0; i < CANARY_BYTES; i++) is_correct &= canary[i] == (uint8_t)i;
    Serial.println(is_correct ? F("PASS") : F("FAIL"));
    Serial.flush();
}

void loop() {
    // simavr exits when the CPU sleeps with interrupts disabled.
    cli();
    sleep_mode();
}
