name: Iridescent Angel
type: Creature - Angel
cost: '{5}{W}{U}'
pt: 4/4
keywords: [flying, protection from white, protection from blue, protection from black, protection from red, protection
    from green]
