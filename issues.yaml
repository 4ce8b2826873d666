# Issues of your own, each with a few example phrases. They are counted before the discovered ones. For example:
# long wait: [waited an hour, took too long, slow to arrive]
