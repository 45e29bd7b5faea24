console.log('a b '.repeat(200000 * scale).replace(/\s+/g, '-').length);
