let list = [];
for (let i = 0; i < 5000 * Math.sqrt(scale); i++) list = [...list, i];
console.log(list.length);
