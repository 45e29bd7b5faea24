// hosts: node
// Each version's words for faulty JSON.
const show = (...values) => console.log(JSON.stringify(values));
const attempt = (action) => {
  try {
    show(action());
  } catch (error) {
    console.log(error.name, error.message);
  }
};
const faulty = ['', '{', '{bad', '{"a"', '{"a" 1}', '{"a":1,"b" 2}', '{"a":1,}', '{"a":1 2}', '[1,]', '[1 2]', '[', '[1', '"a', '"\\x"', '"\\u12g4"',
  '"\\', '"\t"', '01', '-', '1.', '1e', 'tru', 'trux', 'not json', '1 2', '{}x', undefined, {}, '<!DOCTYPE html><html><body>',
  '[1,2,3,4,5,6,7,8,9,?,1,2,3,4,5,6,7]', '[1,2,3,4,5,6,7,8,9,10,11,?]', '{\n"a":1\n,}', "{'a':1}"];
for (const text of faulty) attempt(() => JSON.parse(text));
for (const length of [0, 1, 2, 3]) {
  const head = {};
  let tail = head;
  for (let i = 0; i < length; i++) tail = tail.next = i === 1 ? [] : {};
  tail[Array.isArray(tail) ? 0 : 'back'] = head;
  attempt(() => JSON.stringify({ head }));
}
