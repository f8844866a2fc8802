// Plays a stinger between a red and a blue scene in real libobs, and writes the frames to standard output as BGRA.
// Usage: play FILE TRANSITION_POINT_MS|matte
#include <X11/Xlib.h>
#include <obs/obs-nix-platform.h>
#include <obs/obs.h>
#include <obs/util/platform.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDTH = 192, HEIGHT = 108, FRAMES = 130 };

static void log_to_stderr(int level, const char *format, va_list arguments, void *unused) {
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
}

static void load(const char *name) {
  char library[256], data[256];
  obs_module_t *module;
  snprintf(library, sizeof library, "%s/obs-plugins/%s.so", LIBRARIES, name);
  snprintf(data, sizeof data, "/usr/share/obs/obs-plugins/%s", name);
  if (obs_open_module(&module, library, data) != MODULE_SUCCESS || !obs_init_module(module)) exit(1);
}

static obs_source_t *flat(const char *name, unsigned abgr) {
  obs_data_t *settings = obs_data_create();
  obs_data_set_int(settings, "color", abgr);
  obs_data_set_int(settings, "width", WIDTH);
  obs_data_set_int(settings, "height", HEIGHT);
  return obs_source_create("color_source_v3", name, settings, NULL);
}

static void write_frame(void) {
  uint8_t *pixels;
  uint32_t stride;
  obs_enter_graphics();
  gs_stagesurf_t *surface = gs_stagesurface_create(WIDTH, HEIGHT, GS_BGRA);
  gs_stage_texture(surface, obs_get_main_texture());
  if (!gs_stagesurface_map(surface, &pixels, &stride)) exit(1);
  for (int y = 0; y < HEIGHT; y++) fwrite(pixels + y * stride, 4, WIDTH, stdout);
  gs_stagesurface_unmap(surface);
  gs_stagesurface_destroy(surface);
  obs_leave_graphics();
}

int main(int count, char **arguments) {
  struct obs_video_info video = {.graphics_module = "libobs-opengl.so.1", .fps_num = 60, .fps_den = 1, .base_width = WIDTH, .base_height = HEIGHT,
                                 .output_width = WIDTH, .output_height = HEIGHT, .output_format = VIDEO_FORMAT_NV12, .gpu_conversion = true};
  struct obs_audio_info audio = {48000, SPEAKERS_STEREO};
  base_set_log_handler(log_to_stderr, NULL);
  obs_set_nix_platform(OBS_NIX_PLATFORM_X11_EGL);
  obs_set_nix_platform_display(XOpenDisplay(NULL));
  if (count != 3 || !obs_startup("en-US", NULL, NULL) || obs_reset_video(&video) != OBS_VIDEO_SUCCESS || !obs_reset_audio(&audio)) return 1;
  load("image-source");
  load("obs-ffmpeg");
  load("obs-transitions");

  obs_data_t *settings = obs_data_create();
  obs_data_set_string(settings, "path", arguments[1]);
  obs_data_set_bool(settings, "hw_decode", false);
  obs_data_set_bool(settings, "track_matte_enabled", strcmp(arguments[2], "matte") == 0);
  obs_data_set_int(settings, "transition_point", atoi(arguments[2]));
  obs_source_t *stinger = obs_source_create_private("obs_stinger_transition", "stinger", settings);
  obs_transition_set_size(stinger, WIDTH, HEIGHT);
  obs_transition_set(stinger, flat("red", 0xff0000ff));
  obs_set_output_source(0, stinger);
  os_sleep_ms(1500);
  obs_transition_start(stinger, OBS_TRANSITION_MODE_AUTO, 0, flat("blue", 0xffff0000));
  for (int frame = 0; frame < FRAMES; frame++) {
    write_frame();
    os_sleep_ms(25);
  }
  fflush(stdout);
  _exit(0);
}
