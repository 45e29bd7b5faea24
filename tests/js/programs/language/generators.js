// hosts: all
// next, throw and return, through finally blocks and yield*.
const attempt = (f) => { try { return f(); } catch (e) { return e.name || e; } };
const show = (...all) => console.log(JSON.stringify(all));
function* echo(first = console.log('parameters run at the call')) { const got = [yield 1, yield, `${yield 3}`]; return got; }
let it = echo();
show(it.next('lost'), it.next('a'), it.next('b'), it.next('c'), it.next());
function* guarded() { try { yield 1; } catch (e) { yield 'caught ' + e; } finally { yield 'cleanup'; } }
it = guarded(); show(it.next(), it.throw('x'), it.next(), it.next());
it = guarded(); show(it.next(), it.return('r'), it.next(), it.next());
it = guarded(); show(it.return('early'), it.next(), attempt(() => it.throw('late')), attempt(() => guarded().throw('unstarted')));
function* outer() { const result = yield* echo(0); yield* result; yield* guarded(); }
it = outer(); show(it.next(), it.next(4), it.next(5), it.next(6), it.next(), it.next(), it.next(), it.throw('y'), it.return(7), it.next());
function* looping() { for (const v of guarded()) yield v; }
it = looping(); show(it.next(), it.return(8));
function* down(n) { if (n > 0) { yield n; yield* down(n - 1); } }
show([...down(60)].length, attempt(() => [...(function* () { yield* 1; })()]));
it = (function* () { it.next(); })();
show(attempt(() => it.next()), String(down(0)), down(0) instanceof down);
