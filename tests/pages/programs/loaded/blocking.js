const shared = JSON.parse(data.textContent).a;
console.log('blocking', shared, document.getElementById('late'));
