// hosts: all
// Loops, labels, switch, finally and automatic semicolons.
let trail = '';
const flush = (...more) => { console.log(trail, ...more); trail = ''; };
outer: for (let i = 0; i < 3; i++) for (const j of [0, 1, 2]) { if (j === 2) continue outer; if (i === 2) break outer; trail += `${i}${j} `; }
block: { trail += 'in'; if (trail) break block; trail += 'never'; }
let n = 0;
do { if (++n === 2) continue; trail += n; } while (n < 4) trail += '!'
while (true) { if (n-- === 0) break; }
flush(n);
for (const v of [0, 1, 2, 3, '1']) { switch (v) { case 0: trail += 'a'; default: trail += 'd'; case 1: trail += 'b'; break; case 2: continue; } trail += ';'; }
switch (1) {}
flush();
function returns() { try { try { return 'try'; } finally { trail += 'inner'; } } finally { trail += ' outer'; } }
function overrides() { try { throw 1; } finally { return 'finally'; } }
function breaks() { for (;;) { try { return 'lost'; } finally { break; } } return 'after'; }
function rethrows() { try { try { throw 'a'; } catch (e) { throw e + 'b'; } finally { trail += ' f'; } } catch (e) { return e; } }
flush(returns(), overrides(), breaks(), rethrows());
for (let i = 0; i < 2; i++) { let inner = i; try { let deep = 1; continue; } finally { trail += inner; } }
try { null.x; } catch { trail += 'bare'; }
flush();
function* logged() { try { yield 1; yield 2; } finally { trail += 'closed '; } }
for (const v of logged()) break;
(() => { for (const v of logged()) for (const w of logged()) return; })();
try { for (const v of logged()) throw 0; } catch (e) { trail += 'caught'; }
flush();
const child = Object.create({ inherited: 1, b: 0 });
Object.assign(child, { b: 1, 2: 1, a: 1, 1: 1, gone: 1 });
for (var key in child) { trail += key; delete child.gone; }
for (key in null) trail += 'never';
for (const index in [7, , 9]) trail += typeof index;
flush(key);
function bare() { return
  1 }
let u = 1, v = 1
u
++v
if (u) ; else v = 0
if (!u) v = 5; else if (v === 1) v = 6; else if (v === 2) v = 7; else v = 8
flush(bare(), u, v)
