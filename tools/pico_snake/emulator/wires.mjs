// The chip's pins and buses, as they are seen and driven from outside. Both chips share these.
const FUNCTION_PWM = 4, RUN_GAP_US = 5;
// In modes 0 and 2 the SPI block idles between bytes. An I2C byte has a ninth clock, for its ACK.
const SPI_GAP_CLOCKS = 1.5, I2C_BYTE_CLOCKS = 9, I2C_TX_EMPTY = 1 << 4;

function afterWrites(peripheral, callback) {
  const write = peripheral.writeUint32.bind(peripheral);
  peripheral.writeUint32 = (offset, value) => {
    write(offset, value);
    callback();
  };
}

export class Wires {
  i2cAddresses = [];
  #events = [];
  #spiRun = null;
  #driven = new Map();

  constructor({ mcu, io, pads }, dc) {
    this.mcu = mcu;
    this.dc = dc;
    afterWrites(pads, () => mcu.gpio.forEach((pin) => this.#updateInput(pin)));
    this.#watchOutputs(io);
    mcu.spi.forEach((spi, block) => this.#watchSpi(spi, block));
    mcu.i2c.forEach((i2c, block) => this.#watchI2c(i2c, block));
  }

  /** What has happened since the last call, as [kind, ...the fields of that kind in events.py]. */
  takeEvents() {
    const events = this.#events.map((event) => Object.values(event));
    this.#events = [];
    this.#spiRun = null;
    return events;
  }

  /** With a level of null the pin is let go, and follows its pull-up. */
  drive(number, level) {
    this.#driven.set(number, level);
    this.#updateInput(this.mcu.gpio[number]);
  }

  #updateInput(pin) {
    const high = this.#driven.get(pin.index) ?? pin.pullupEnabled;
    if (pin.rawInputValue !== high) pin.setInputValue(high);
  }

  /** [share of the time high, or null if not driven; PWM frequency, or 0] */
  #output(pin) {
    if (pin.functionSelect !== FUNCTION_PWM) return [pin.outputEnable ? +pin.outputValue : null, 0];
    const slice = this.mcu.pwm.channels[(pin.index >> 1) & 7];
    const compare = pin.index & 1 ? slice.cc >>> 16 : slice.cc & 0xffff;
    const hertz = this.mcu.clkSys / slice.timer.prescaler / (slice.top + 1);
    return [Math.min(1, compare / (slice.top + 1)), slice.csr & 1 ? hertz : 0];
  }

  #watchOutputs(io) {
    const { gpio, pwm, clock } = this.mcu;
    const last = gpio.map((pin) => this.#output(pin));
    const note = (pin) => {
      const [level, hertz] = this.#output(pin);
      if (level === last[pin.index][0] && hertz === last[pin.index][1]) return;
      last[pin.index] = [level, hertz];
      this.#spiRun = null;
      if (pin.index !== this.dc) this.#events.push(["pin", clock.micros, pin.index, level, hertz]);
    };
    for (const pin of gpio) pin.addListener(() => note(pin));
    for (const block of [pwm, io]) afterWrites(block, () => gpio.forEach(note));
    // PWM is reported from its registers, so its single edges need not be emulated.
    for (const slice of pwm.channels) {
      slice.alarmA.enable = slice.alarmB.enable = slice.alarmBottom.enable = false;
    }
  }

  #watchSpi(spi, block) {
    const { clock, gpio } = this.mcu;
    const sent = clock.createAlarm(() => spi.completeTransmit(0));
    spi.onTransmit = (byte) => {
      // Not spi.spiMode, which has modes 2 and 3 the wrong way round.
      const mode = ((spi.control0 >> 5) & 2) | ((spi.control0 >> 7) & 1);
      const now = clock.micros, hertz = spi.clockFrequency;
      const nanos = ((spi.dataBits + (mode & 1 ? 0 : SPI_GAP_CLOCKS)) * 1e9) / hertz;
      if (this.#spiRun?.block !== block || now - this.#spiRun.end > RUN_GAP_US) {
        const dc = this.dc === null ? null : this.#output(gpio[this.dc])[0];
        this.#spiRun = { kind: "spi", start: now, end: now, data: [], dc, block, hertz, mode };
        this.#events.push(this.#spiRun);
      }
      this.#spiRun.data.push(byte);
      this.#spiRun.end = now + nanos / 1000;
      sent.schedule(nanos);
    };
  }

  #watchI2c(i2c, block) {
    const { clock } = this.mcu;
    let write, finish;
    const clocked = clock.createAlarm(() => finish());
    const after = (clocks, callback) => {
      finish = callback;
      clocked.schedule((clocks * 1e9) / write.hertz);
    };
    const acknowledge = (complete) =>
      after(I2C_BYTE_CLOCKS, () => {
        write.acknowledged = this.i2cAddresses.includes(write.address);
        complete(write.acknowledged);
        // An abort empties the FIFO, which the SDK waits to see.
        if (!write.acknowledged) i2c.setInterrupts(I2C_TX_EMPTY);
      });
    i2c.onStart = () => {
      // Each period is longer than its two counts by 8 cycles and the SDK's spike filter.
      const cycles = i2c.sclHighPeriod + i2c.sclLowPeriod + 8 + (i2c.sclLowPeriod >> 4);
      const start = clock.micros, address = i2c.targetAddress, hertz = this.mcu.clkSys / cycles;
      write = { kind: "i2c", start, end: start, data: [], address, block, hertz, acknowledged: false };
      after(1, () => i2c.completeStart());
    };
    i2c.onConnect = () => acknowledge((ack) => i2c.completeConnect(ack));
    i2c.onWriteByte = (byte) =>
      acknowledge((ack) => {
        if (ack) write.data.push(byte);
        i2c.completeWrite(ack);
      });
    i2c.onStop = () =>
      after(1, () => {
        this.#events.push({ ...write, end: clock.micros });
        i2c.completeStop();
      });
  }
}
