// This folder holds no Go of ours. The file keeps "./..." out of node_modules, where some packages ship Go.
module dashboard
