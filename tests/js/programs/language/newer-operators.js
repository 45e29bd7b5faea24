// hosts: all
// Optional chains, nullish coalescing and logical assignment, which older Nodes cannot parse.
const box = { inner: { name() { return this === box.inner; } }, zero: 0 };
let nothing, calls = 0;
console.log(box?.inner?.name(), box.inner.name?.(), box.missing?.(), nothing?.a.b.c(calls++), nothing?.[calls++], calls);
console.log(box.zero ?? 1, nothing ?? null ?? 2, true?.5:1, 1_000_000.5);
box.zero ??= 5; box.zero ||= 6; box.zero &&= 7; box['fresh'] ??= 8; nothing ||= () => {};
console.log(box.zero, box.fresh, nothing.name, (box.zero ||= calls++), calls);
