// hosts: node
// Arguments that are missing, empty or of the wrong type.
const fs = require('fs'), path = require('path');
for (const act of [() => path.join('a', undefined), () => path.resolve(1), () => path.dirname(), () => fs.readFileSync('')])
  try {
    act();
  } catch (error) {
    console.log(error.code);
  }
try {
  fs.writeFile('/nonexistent/a', 'text');
} catch (error) {
  console.log(error.message);
}
console.log(JSON.stringify([path.dirname('//a'), path.basename('a.js', 'a.js'), path.normalize('')]));
