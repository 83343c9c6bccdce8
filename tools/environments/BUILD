exports_files(glob(["*.yml"]))
