// hosts: all
// Sorting is stable, textual by default, and puts undefined and holes last.
const show = (...values) => console.log(JSON.stringify(values));
show([10, 9, 1, undefined, , 'a', null].sort(), [3, 1, 2].sort((a, b) => b - a));
show(['bb', 'a', 'cc', 'd'].sort((a, b) => a.length - b.length), ['b', 'A', 'a', 'B 1'].sort((a, b) => a.localeCompare(b)));
show(Array.from({ length: 101 }, (_, i) => (i * 37) % 101).sort((a, b) => a - b).join(''));
