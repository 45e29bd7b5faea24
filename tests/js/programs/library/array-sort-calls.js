// hosts: node
// The comparator's calls, and what a faulty one gives, are those of each version's algorithm.
const show = (...values) => console.log(JSON.stringify(values));
for (const items of [[3, 1, 2], [5, 4, 3, 9, 1, 7, 7, 2], [1, 2, 3, 0]]) {
  const calls = [];
  show([...items].sort((a, b) => (calls.push(`${a}${b}`), a - b)), calls, [...items].sort((a, b) => a > b));
}
