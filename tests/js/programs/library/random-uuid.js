const seen = new Set([crypto.randomUUID(), crypto.randomUUID()]);
console.log(seen.size, seen.has([...seen][0]));
