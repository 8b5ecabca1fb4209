// The environment of a bot's process. A secret can have any name, so what is passed on is listed.

export type Variables = Readonly<Record<string, string | undefined>>;

/** What programs need to start and to find their libraries. A `*` stands for any text. */
const PASSED_ON = [
  "PATH HOME USER LOGNAME SHELL TMPDIR TMP TEMP TZ LANG LANGUAGE LC_* TERM COLORTERM NO_COLOR",
  "XDG_*_HOME LD_LIBRARY_PATH DYLD_*_PATH",
  // Windows
  "PATHEXT COMSPEC SYSTEMROOT SYSTEMDRIVE WINDIR OS USERNAME USERPROFILE HOMEDRIVE HOMEPATH",
  "APPDATA LOCALAPPDATA PROGRAMDATA PROGRAMFILES* PROCESSOR_* NUMBER_OF_PROCESSORS",
  // Python, its environments and its numerical libraries
  "PYTHON* VIRTUAL_ENV PYENV_ROOT PYENV_VERSION CONDA_PREFIX* CONDA_DEFAULT_ENV CONDA_EXE",
  "CONDA_SHLVL CONDA_ENVS_* MAMBA_ROOT_PREFIX MAMBA_EXE *_NUM_THREADS CUDA_*",
  // Other languages
  "NODE_PATH NODE_OPTIONS JAVA_HOME CLASSPATH DOTNET_ROOT GOROOT GOPATH CARGO_HOME RUSTUP_HOME",
  "GEM_HOME GEM_PATH RUBYLIB PERL5LIB LUA_PATH LUA_CPATH R_HOME R_LIBS* JULIA_*_PATH",
];

const IS_PASSED_ON = new RegExp(
  `^(${PASSED_ON.join(" ").replaceAll(" ", "|").replaceAll("*", ".*")})$`,
  "i",
);
/** For a name that a `*` lets through, such as PYTHONANYWHERE_TOKEN. */
const LOOKS_SECRET = /PASS|SECRET|TOKEN|KEY/i;

/** The variables that a bot gets: those listed here, and those that `--env` names. */
export function botEnvironment(asked: readonly string[]): Variables {
  const listed = Object.keys(process.env).filter(
    (name) => IS_PASSED_ON.test(name) && !LOOKS_SECRET.test(name),
  );
  return Object.fromEntries([...listed, ...asked].map((name) => [name, process.env[name]]));
}
