import { assert, expect } from 'chai';
const user = await Promise.resolve({ name: 'ann', roles: ['admin'] });
expect(user).to.deep.equal({ name: 'ann', roles: ['admin'] });
expect(user).to.have.property('roles').with.lengthOf(1);
assert.throws(() => JSON.parse('{'), SyntaxError);
try {
  expect(user.roles).to.include('guest');
} catch (error) {
  console.log(error.name, error.message);
}
