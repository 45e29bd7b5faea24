const show = (texts, ...values) => JSON.stringify([texts, texts.raw, values]);
console.log(show``, show`${1}`, show`${1}${2}`, String.raw``.length);

const holder = { count: 1, read() { return this.count; } };
console.log(holder.read``, ((first) => (second) => first.length + second.length)````);

const same = (texts) => texts, site = () => same``;
console.log(site() === site(), same`` === same``, Object.isFrozen(site()));

const five = 5;
for (const misuse of [() => five``, () => five`a${console.log('first')}b`, () => holder.count`a`, () => null``]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
