"""The one way in for commands, prompt, server and exports. It answers with documents."""
