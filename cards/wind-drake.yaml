name: Wind Drake
type: Creature - Drake
cost: '{2}{U}'
pt: 2/2
keywords: [flying]
