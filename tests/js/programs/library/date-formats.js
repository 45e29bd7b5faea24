const texts = ['1970', '2024-02', '2024-02-29', '2024-02-29T10:20Z', '2024-02-29T10:20:30.4567-05:30', '-000001-07-01T00:00+01:00', '+275760-09-13T00:00:00Z'];
console.log(texts.map(Date.parse).join());
console.log(new Date(0).toGMTString(), typeof Date.parse('2024-02-29T10:20'));
