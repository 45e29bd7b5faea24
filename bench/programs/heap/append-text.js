let text = '';
for (let i = 0; i < 200000 * scale; i++) text += 'line ' + i + '\n';
console.log(text.length);
