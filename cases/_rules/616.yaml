"616.1d": {not_covered: "An effect that has a card enter transformed, competing with another entry effect."}
