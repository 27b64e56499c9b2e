name: Thor Odinson
type: Legendary Creature - God Warrior Hero
cost: '{3}{R}{W}'
pt: 4/4
keywords: [flying, vigilance, prowess, prowess]
