extends CanvasLayer
## {{title}}: a transition made with Wipeline.

## The screen is fully hidden. Only a design that covers it has this moment.
signal covered
signal finished

const Passes := preload("passes.gd")
const COVERED_AT := {{covered}}

@export var duration := {{seconds}}
## Ignore Engine.time_scale, so that slow motion does not slow the transition.
@export var unscaled_time := true
## While this is on, a design that covers the screen waits there.
var hold := false
var progress := 0.0:
	set(value):
		progress = clampf(value, 0.0, 1.0)
		if is_node_ready():
			_passes.set_uniform("progress", progress)

var _direction := 0.0
var _cover_ahead := false
var _last_tick := 0
var _changing_scene := false
var _camera: Camera3D
var _twin: Camera3D

@onready var _passes := Passes.new($Screen.material)


func _ready() -> void:
	add_child(_passes)
	progress = progress


## Plays over a change of scene. The new one loads in the background; a covering design waits for it under cover.
func change_scene(path: String) -> void:
	if _changing_scene or ResourceLoader.load_threaded_request(path) != OK:
		return
	_changing_scene = true
	stop()
	if COVERED_AT >= 0.0:
		hold = true
		play()
		await covered
	while ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		await get_tree().process_frame
	if COVERED_AT < 0.0:
		await RenderingServer.frame_post_draw
		set_pictures(ImageTexture.create_from_image(get_viewport().get_texture().get_image()), null)
		seek(0.0)
	var scene := ResourceLoader.load_threaded_get(path) as PackedScene
	if scene:
		get_tree().change_scene_to_packed(scene)
	# The new scene's first frames are slow, and must not use up the transition.
	await get_tree().process_frame
	await get_tree().process_frame
	hold = false
	if COVERED_AT < 0.0:
		play()
	await finished
	stop()
	_changing_scene = false


## Shows one camera under two cull masks. Then call play(), or seek() for a split screen.
func blend_cull_masks(camera: Camera3D, from_mask: int, to_mask: int, freeze_from := {{freeze}}) -> void:
	stop()
	var viewport := SubViewport.new()
	viewport.world_3d = camera.get_world_3d()
	viewport.msaa_3d = camera.get_viewport().msaa_3d
	viewport.render_target_update_mode = SubViewport.UPDATE_ONCE if freeze_from else SubViewport.UPDATE_ALWAYS
	_camera = camera
	_twin = Camera3D.new()
	_twin.cull_mask = from_mask
	viewport.add_child(_twin)
	_passes.innermost.add_child(viewport)
	camera.cull_mask = to_mask
	_follow_camera()
	if not freeze_from:
		RenderingServer.frame_pre_draw.connect(_follow_camera)
	set_pictures(viewport.get_texture(), null)
	seek(0.0)


## A side that is null shows the live screen.
func set_pictures(from: Texture2D, to: Texture2D) -> void:
	_passes.set_sides(from, to)


## Sets a parameter that the designer has exposed. Points have y up, from 0 to 1.
func set_parameter(parameter: StringName, value: Variant) -> void:
	_passes.set_uniform(parameter, Vector4(value.r, value.g, value.b, value.a) if value is Color else value)


func play() -> void:
	_start(1.0)


func reverse() -> void:
	_start(-1.0)


## Shows one moment, and stays there.
func seek(to_progress: float) -> void:
	_direction = 0.0
	progress = to_progress
	_fit()
	show()


## Takes the transition off the screen, and lets go of its pictures.
func stop() -> void:
	hide()
	_direction = 0.0
	progress = 0.0
	set_pictures(null, null)
	_passes.release()
	if RenderingServer.frame_pre_draw.is_connected(_follow_camera):
		RenderingServer.frame_pre_draw.disconnect(_follow_camera)
	if _twin:
		_twin.get_parent().queue_free()
		_twin = null


func _start(direction: float) -> void:
	var end := maxf(direction, 0.0)
	seek(1.0 - end if progress == end else progress)
	_direction = direction
	_cover_ahead = COVERED_AT >= 0.0 and (COVERED_AT - progress) * direction > 0.0
	_last_tick = Time.get_ticks_usec()


func _process(delta: float) -> void:
	if visible:
		_fit()
	if _direction == 0.0:
		return
	var tick := Time.get_ticks_usec()
	var elapsed := (tick - _last_tick) / 1e6 if unscaled_time else delta
	_last_tick = tick
	var end := maxf(_direction, 0.0)
	var waits := _cover_ahead or (hold and progress == COVERED_AT)
	progress = move_toward(progress, COVERED_AT if waits else end, elapsed / duration)
	if _cover_ahead and progress == COVERED_AT:
		_cover_ahead = false
		covered.emit()
	elif progress == end:
		_direction = 0.0
		finished.emit()


func _fit() -> void:
	_passes.draw(get_viewport().get_texture().get_size())


func _follow_camera() -> void:
	if not is_instance_valid(_camera):
		return
	_twin.get_parent().size = get_viewport().get_texture().get_size()
	_twin.global_transform = _camera.global_transform
	for property in ["projection", "fov", "size", "near", "far", "keep_aspect", "h_offset", "v_offset", "environment", "attributes"]:
		_twin.set(property, _camera.get(property))
	_twin.force_update_transform()
