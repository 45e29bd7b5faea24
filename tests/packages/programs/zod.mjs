import { z } from 'zod';
const isFree = (name) => new Promise((answer) => setImmediate(answer, name !== 'root'));
const User = z.object({ name: z.string().min(2).refine(isFree, 'taken'), age: z.number().int().default(0) });
console.log(await User.parseAsync({ name: 'ann' }));
const { success, error } = await User.safeParseAsync({ name: 'root', age: 'old' });
console.log(success, error.issues.map(({ path, message }) => `${path}: ${message}`));
console.log(z.object({ id: z.number() }).parse({ id: 1, extra: true }));
